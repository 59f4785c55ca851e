// Reading the few protocol buffers that TensorFlow's C API hands over, without a protobuf library.
#pragma once

#include <map>

#include "array/array.h"

namespace plugin {

struct Field {
  int number;
  uint64_t value;          // of a number, as its bits
  std::string_view bytes;  // of a string, a message or a packed list
  std::string_view whole;  // the field as it is stored
};

std::vector<Field> fields_of(std::string_view message);
// The last field with this number. Zero and empty if there is none, as protobuf has it.
Field field_of(std::string_view message, int number);
void append_field(std::string& message, int number, std::string_view bytes);

// An AttrValue.
struct Attribute {
  explicit Attribute(std::string_view message);

  std::string text;
  int64_t integer = 0;  // a bool too
  double real = 0;
  int dtype = 0;  // a TF_DataType, or none
  array::Dims integers;
};

using Attributes = std::map<std::string, Attribute, std::less<>>;
// Of a map<string, AttrValue>.
Attributes attributes_of(std::string_view message, int number);

// A NodeDef.
struct Node {
  static constexpr int kDeviceField = 4;
  explicit Node(std::string_view message);

  std::string op, device;
  Attributes attributes;
};

}  // namespace plugin
