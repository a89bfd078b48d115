"""What wraps every request: proxies, origins, static files, probes and metrics."""
