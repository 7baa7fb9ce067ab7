"""The parameters beyond the subject: their checks, keys and builders."""
