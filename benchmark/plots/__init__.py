"""Every chart, and the HTML report."""
