"""Drawings, and their colours."""
