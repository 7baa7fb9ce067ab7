"""All that the library does beyond the subject, one folder for each feature.

The bonus imports the mandatory part. The only way back is ``mazegen.bonuses``.
"""
