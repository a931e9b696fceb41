"""The command: the address, its QR code, and uvicorn."""
