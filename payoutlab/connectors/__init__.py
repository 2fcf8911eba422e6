"""Pull vendors' tables into files, which the ordinary readers then load."""
