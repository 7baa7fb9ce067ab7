"""Reading and writing files: their bytes, their text and their pixels."""
