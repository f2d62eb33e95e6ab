"""What the server, or whatever else hosts the application, adds to a request's WSGI environ."""

# A function that takes a `Feed`, and sends it once the reply's headers have gone out.
START_STREAM = "wprint.start_stream"
# If the request's body could not be read: a function that returns the `Problem` to answer with.
BODY_PROBLEM = "wprint.body_problem"
