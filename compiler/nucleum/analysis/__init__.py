"""What each construct means. Every other stage asks here, and works nothing out for itself."""
