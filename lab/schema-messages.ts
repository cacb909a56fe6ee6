/** Reads as much of gRPC and protobuf as it takes to leave types out of a provider's schema. */

/** One field of a message, as it was sent. */
export interface Field {
  bytes: Buffer;
  /** The resource type, data source or the like that it describes. */
  type: string | undefined;
}

/** By method of Terraform's plugin protocols 5 and 6: the fields of its answer that are maps by type name. */
export const TYPE_MAPS: Partial<Record<string, readonly number[]>> = {
  GetSchema: [2, 3, 8, 9, 11],
  GetProviderSchema: [2, 3, 8, 9, 11],
  GetResourceIdentitySchemas: [1],
};

/** A flag for compression, and the length of the message. */
const PREFIX_LENGTH = 5;
const LENGTH_DELIMITED = 2;

export function fieldsOf(answer: Buffer, typeMaps: readonly number[]): Field[] {
  const fields: Field[] = [];
  for (let rest = answer.subarray(PREFIX_LENGTH); rest.length > 0;) {
    const { number, content, end } = firstField(rest);
    const type = typeMaps.includes(number) ? firstField(content).content.toString() : undefined;
    fields.push({ bytes: rest.subarray(0, end), type });
    rest = rest.subarray(end);
  }
  return fields;
}

export function messageOf(fields: readonly Field[]): Buffer {
  const message = Buffer.concat([Buffer.alloc(PREFIX_LENGTH), ...fields.map(({ bytes }) => bytes)]);
  message.writeUInt32BE(message.length - PREFIX_LENGTH, 1);
  return message;
}

function firstField(message: Buffer): { number: number; content: Buffer; end: number } {
  const tag = varint(message, 0);
  if (tag.value % 8 !== LENGTH_DELIMITED) throw new Error("A provider's schema has a field that the lab cannot read.");
  const length = varint(message, tag.end);
  const end = length.end + length.value;
  return { number: tag.value >> 3, content: message.subarray(length.end, end), end };
}

function varint(message: Buffer, start: number): { value: number; end: number } {
  for (let at = start, value = 0; ; at++) {
    const byte = message.readUInt8(at);
    value += (byte & 0x7f) * 128 ** (at - start);
    if (byte < 0x80) return { value, end: at + 1 };
  }
}
