"""Server, client and web page. A remote seat is one more kind of seat."""
