"""Table codes and bearer tokens. Only a token's hash is ever stored."""

import base64
import hashlib
import hmac
import secrets

# No 0/O or 1/I/L to misread, and no vowels to spell words with.
CODE_LETTERS = "23456789BCDFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def random_token() -> str:
    return secrets.token_urlsafe(24)


def derived_token(secret: bytes, purpose: str) -> str:
    """The same token whenever it is asked for, without its being stored."""
    return base64.urlsafe_b64encode(hmac.digest(secret, purpose.encode(), hashlib.sha256)[:24]).decode()


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def same(sent: str, token: str) -> bool:
    """In constant time, whatever text was sent."""
    return hmac.compare_digest(token_hash(sent), token_hash(token))
