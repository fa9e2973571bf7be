"""The screens of K-Day and its Pacific expansion."""
