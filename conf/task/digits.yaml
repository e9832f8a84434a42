# Class-wise interpolation on scikit-learn's 8x8 digits; needs no download
_target_: saddlebench.datasets.images.digits.Digits
