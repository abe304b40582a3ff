OPEN = """
GET  /
GET  /table/{version}/{name}
"""

VALUES = {"version": "0", "name": "css/table.css"}
