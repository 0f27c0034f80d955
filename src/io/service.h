/* Telling systemd how a service fares, by the protocol of sd_notify(3). */
#ifndef FAUNA_IO_SERVICE_H
#define FAUNA_IO_SERVICE_H

/* Such as "READY=1". It does nothing unless NOTIFY_SOCKET is set, and it never waits. */
void service_tell(const char *state);

#endif
