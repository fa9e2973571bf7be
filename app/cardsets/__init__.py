"""Card sets: drafts and revisions, their files and print, and bot games on them."""
