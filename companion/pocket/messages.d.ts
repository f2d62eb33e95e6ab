// What the shell, the worker and the service worker say to each other.

type Failure = "insecure" | "unsupported" | "download" | "storage" | "full" | "damaged" | "crashed" | "elsewhere";

type PlainRequest = { method: string; url: string; headers: Record<string, string>; body: Uint8Array };
type PlainReply = { status: number; headers: [string, string][]; body: Uint8Array<ArrayBuffer> };

/** A request, or the end of the stream that one began. */
type ShellMessage = { id: string; request?: PlainRequest; close?: boolean };

/** With an `id`, the answer to that request. */
interface WorkerMessage {
  id?: string;
  reply?: PlainReply;
  /** By stream; nothing for one that has ended. */
  events?: Record<string, string | undefined>;
  progress?: number;
  saved?: boolean;
  failed?: Failure;
  /** A change could not be saved, so Python went back to what was, and has no streams. */
  reopened?: boolean;
}

type CacheStatus = { hasUpdate: boolean; isComplete: boolean };
