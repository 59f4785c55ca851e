#include "proto.h"

#include <bit>
#include <cstring>

namespace plugin {
namespace {

enum WireType { kVarint = 0, kFixed64 = 1, kSized = 2 };

std::string_view take_bytes(std::string_view& rest, size_t count) {
  array::require(count <= rest.size(), "a protocol buffer is cut short");
  const std::string_view bytes = rest.substr(0, count);
  rest.remove_prefix(count);
  return bytes;
}

uint64_t take_varint(std::string_view& rest) {
  uint64_t value = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const uint8_t byte = take_bytes(rest, 1)[0];
    value |= uint64_t{byte & 127u} << shift;
    if (byte < 128) break;
  }
  return value;
}

void append_varint(std::string& message, uint64_t value) {
  for (; value >= 128; value >>= 7) message += static_cast<char>(value | 128);
  message += static_cast<char>(value);
}

}  // namespace

std::vector<Field> fields_of(std::string_view rest) {
  std::vector<Field> fields;
  while (!rest.empty()) {
    const char* start = rest.data();
    const uint64_t tag = take_varint(rest);
    Field field{static_cast<int>(tag >> 3), 0, {}, {}};
    if (tag % 8 == kVarint) {
      field.value = take_varint(rest);
    } else if (tag % 8 == kSized) {
      field.bytes = take_bytes(rest, take_varint(rest));
    } else {
      const size_t size = tag % 8 == kFixed64 ? 8 : 4;
      std::memcpy(&field.value, take_bytes(rest, size).data(), size);
    }
    field.whole = {start, rest.data()};
    fields.push_back(field);
  }
  return fields;
}

Field field_of(std::string_view message, int number) {
  Field last{};
  for (const Field& field : fields_of(message)) {
    if (field.number == number) last = field;
  }
  return last;
}

void append_field(std::string& message, int number, std::string_view bytes) {
  append_varint(message, number << 3 | kSized);
  append_varint(message, bytes.size());
  message += bytes;
}

Attribute::Attribute(std::string_view message) {
  enum { kList = 1, kText, kInteger, kReal, kBool, kType };
  for (const Field& field : fields_of(message)) {
    if (field.number == kText) text = field.bytes;
    if (field.number == kInteger || field.number == kBool) integer = field.value;
    if (field.number == kReal) real = std::bit_cast<float>(static_cast<uint32_t>(field.value));
    if (field.number == kType) dtype = field.value;
    if (field.number != kList) continue;
    for (auto packed = field_of(field.bytes, kInteger).bytes; !packed.empty();)
      integers.push_back(take_varint(packed));
  }
}

Attributes attributes_of(std::string_view message, int number) {
  Attributes attributes;
  for (const Field& entry : fields_of(message)) {
    if (entry.number == number)
      attributes.emplace(field_of(entry.bytes, 1).bytes, field_of(entry.bytes, 2).bytes);
  }
  return attributes;
}

Node::Node(std::string_view message)
    : op(field_of(message, 2).bytes),
      device(field_of(message, kDeviceField).bytes),
      attributes(attributes_of(message, 5)) {}

}  // namespace plugin
