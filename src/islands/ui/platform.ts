/** An app on the iOS home screen may not match `display-mode: standalone`, but it has this flag. */
export function isInstalledOnIos(): boolean {
  return 'standalone' in navigator && navigator.standalone === true;
}

/** Whether this address leads each computer to itself, so that a link opens for nobody else. */
export function isLoopback(hostname = location.hostname): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);
}
