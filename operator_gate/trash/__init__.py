"""The store's trash: copies of what a call was let to destroy, and what was moved there instead."""
