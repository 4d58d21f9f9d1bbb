"""The numbers and the effects that only two to four heroes have. `players/party.py` plays them."""
