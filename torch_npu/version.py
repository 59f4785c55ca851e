# The release of torch that the native code is built against, and then our own count.
__version__ = "2.13.0.post1"
