"""All that is kept for a player, and what each effect means. No file, socket or asyncio."""
