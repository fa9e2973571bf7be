"""Turns a table into what its phones and TVs show. The HTML is in ``app/templates``.

`protocol` is what a game supplies, `widgets` follows what each template reads, and `page` keeps a
browser up to date with patches.
"""
