"""Protocol 1 as JSON, and the codes and links that name a table."""
