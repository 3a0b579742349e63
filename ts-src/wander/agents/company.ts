import type { Vector3 } from "../../core/values.js";

/** The share of the way by which a member's choice moves the middle. */
const PULL = 0.3;

/** Agents that share a home, and wander around a middle that follows their own targets. */
export class Company {
  members = 0;
  private middle?: readonly [east: number, north: number];

  constructor(readonly key: string) {}

  /** Metres by which a target lies farther from the middle than `reach`. */
  strayOf(target: Vector3, north: number, reach: number): number {
    const [x, z] = this.middle ?? [target[0], target[north]];
    return Math.max(
      Math.sqrt((target[0] - x) * (target[0] - x) + (target[north] - z) * (target[north] - z)) - reach,
      0,
    );
  }

  noteTarget(target: Vector3, north: number): void {
    const [x, z] = this.middle ?? [target[0], target[north]];
    this.middle = [x + PULL * (target[0] - x), z + PULL * (target[north] - z)];
  }
}

export class Companies {
  private readonly byHome = new Map<string, Company>();

  join(home: Vector3, north: number): Company {
    const key = `${Math.floor(home[0] + 0.5)} ${Math.floor(home[north] + 0.5)}`;
    const company = this.byHome.get(key) ?? new Company(key);
    this.byHome.set(key, company);
    company.members++;
    return company;
  }

  leave(company: Company): void {
    company.members--;
    if (company.members === 0) this.byHome.delete(company.key);
  }
}
