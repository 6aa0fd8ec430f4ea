import { attempt, type Answer } from '../problems';
import { readDevice, writeDevice, type DeviceValues } from './device';

/**
 * The device's values, for work that must go on when storage fails. What storage refuses stays in
 * memory, and is tried again with the next write.
 */
export class DeviceMemory {
  private unstored: DeviceValues = {};

  get isStored(): boolean {
    return Object.keys(this.unstored).length === 0;
  }

  async read(prefix: string): Promise<DeviceValues> {
    const held = Object.entries(this.unstored).filter(([key]) => key.startsWith(prefix));
    const stored = await attempt(() => readDevice(prefix));
    return { ...(stored.ok && stored.value), ...Object.fromEntries(held) };
  }

  async write(values: DeviceValues): Answer<void> {
    const writing = (this.unstored = { ...this.unstored, ...values });
    const written = await attempt(() => writeDevice(writing));
    if (written.ok && this.unstored === writing) this.unstored = {};
    return written;
  }
}

/** For the services that share a worker. */
export const deviceMemory = new DeviceMemory();
