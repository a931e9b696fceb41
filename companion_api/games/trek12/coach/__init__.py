"""The Trek 12 coach: a learnt value function, a look-ahead and an exact endgame."""
