"""What any one clustering is like."""
