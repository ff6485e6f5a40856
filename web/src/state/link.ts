/** A link holds the whole state of a screen: `#/solve/24?numbers=3,3,8,8&v=1`. */

/** Links are kept for good. One with no `v` is of version 1. */
const VERSION = "1";

/** A list repeats its field, and nothing, false or empty text removes it. */
export type Changes = Record<string, string | number | boolean | string[] | null | undefined>;

export class Link {
  constructor(
    readonly path: string,
    private readonly fields = new URLSearchParams(),
  ) {}

  /** With a `problem` to tell the user if it cannot all be trusted. */
  static read(hash: string): { link: Link; problem?: string } {
    const [, path = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
    // People write `2d6+3` in links, and do not mean a space by it.
    const fields = new URLSearchParams(query.replaceAll("+", "%2B"));
    const version = fields.get("v") ?? VERSION;
    fields.delete("v");
    const link = new Link(path.toLowerCase(), fields);
    if (/^[1-9]\d*$/.test(version) && version !== VERSION) {
      return { link, problem: "This link comes from a later dragonsmoke, and may not open whole." };
    }
    if (version !== VERSION || [...fields].some((field) => field.join().includes("\uFFFD"))) {
      return { link, problem: "This link is damaged. What could be read of it is shown." };
    }
    return { link };
  }

  get(name: string): string | undefined {
    return this.fields.get(name) || undefined;
  }

  all(name: string): string[] {
    return this.fields.getAll(name);
  }

  /** A switch is on when it is named, as `coach` or `coach=1`, unless it says no. */
  flag(name: string): boolean | undefined {
    const value = this.fields.get(name);
    return value === null ? undefined : !/^(0|no|false|off)$/i.test(value);
  }

  with(changes: Changes): Link {
    const fields = new URLSearchParams(this.fields);
    for (const [name, value] of Object.entries(changes)) {
      if (Array.isArray(value)) {
        fields.delete(name);
        for (const item of value) fields.append(name, item);
      } else if (value || value === 0) {
        fields.set(name, value === true ? "1" : String(value));
      } else {
        fields.delete(name);
      }
    }
    return new Link(this.path, fields);
  }

  toString(): string {
    const query = [...this.fields].map((field) => `${field.map(escaped).join("=")}&`).join("");
    // The version comes last, so that a chat does not take a final `!` or `)` for punctuation.
    return query ? `#/${this.path}?${query}v=${VERSION}` : `#/${this.path}`;
  }
}

function escaped(text: string): string {
  return encodeURIComponent(text).replace(/%2C|%2F/g, decodeURIComponent);
}

export function linkTo(path: string, fields: Changes = {}): Link {
  return new Link(path).with(fields);
}

export function freshSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
