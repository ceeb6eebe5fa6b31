"""What encrypted memory is made of: the stored form of a record, the cipher, and its keys.

docs/encryption.md is the manual, and docs/format.md states the bytes. The switch itself is in
`strata/memory/encrypting.py`.
"""
