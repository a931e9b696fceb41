"""Makes the coach's weights by self-play. For development only: the product never imports it."""
