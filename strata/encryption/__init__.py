"""What encrypted memory is made of: the stored form of a record, the cipher, and its keys.

docs/encryption.md is the manual, and the switch itself is in `strata/memory/encrypting.py`.

In these modules a *box* is base64 of a 24-byte nonce and then XChaCha20-Poly1305 ciphertext, and
`K(use, x)` is BLAKE3's key derivation from `x` with the context `Strata memory 1 USE`.
"""
