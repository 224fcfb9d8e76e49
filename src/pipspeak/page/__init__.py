"""What a tab shows, the browser as a store, and the script. It needs no particular server."""
