"""The pages of reviews. Each game with a review has a module here, with a `page` function."""
