"""An entry or an exit that is given as a word, such as "auto" or "top"."""
