"""The ten heroes. Each stands about 2.4 tall and faces +Z, chin up for the high camera."""
