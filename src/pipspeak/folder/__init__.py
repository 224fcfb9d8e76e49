"""The home folder as a store: files, locks, permissions and the settings file."""
