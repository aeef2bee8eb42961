"""The pages of a review. A game that has one has a module of its name here, with a `page`."""
