"""Wiring for shared tables. asyncio and aiohttp load only when one is opened or joined."""
