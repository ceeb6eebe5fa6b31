"""Programs that look after stored data: databases, backups, secrets, queues and indexes."""
