### Faults that a table reports.

error-server-fault = the table hit a fault: if play does not go on, tell the host
error-client-fault = the connection hit a fault: join again to get your seat back
error-not-saving = cannot save to { $path }: { $cause }
