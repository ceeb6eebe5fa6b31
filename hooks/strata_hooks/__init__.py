"""Agent hosts: their payloads, answers, settings and transcripts."""
