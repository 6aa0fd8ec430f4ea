/** An app on the iOS home screen may not match `display-mode: standalone`, but it has this flag. */
export function isInstalledOnIos(): boolean {
  return 'standalone' in navigator && navigator.standalone === true;
}

/**
 * Whether the app is served from localhost or the like, so that its links work on no other device.
 */
export function isLoopback(hostname = location.hostname): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);
}
