// The members that every vector type has in common, written on the compiler's vector extensions.
// scalar.hpp says what each one means.
//
// Each instruction set includes this file in the body of its Vec<T>, after it has defined `lanes`,
// `Mask` and ACTIVA_OPERATION. It is text, and not a base class, because each function must carry
// that set's `target` attribute. A function that begins `template <class = void>` is a default: a
// set that has a better instruction defines a plain function of the same name, which then wins.

using Element = T;
using Register = Extended<T, lanes>::type;
using Bits = Format<T>::Bits;
using Words = Extended<Bits, lanes>::type;

Register raw;

Vec() = default;
ACTIVA_OPERATION Vec(Register value) : raw(value) {}
template <Number N>
ACTIVA_OPERATION Vec(N value) : Vec(static_cast<T>(value), std::make_index_sequence<lanes>()) {}

// The entry point of a kernel, which its formula and these operations are all inlined into.
template <class Kernel, class... Arguments>
ACTIVA_ENTRY_POINT ACTIVA_OPERATION static void enter(Arguments... arguments) {
  Kernel::template run<Vec>(arguments...);
}

// Memory.

ACTIVA_OPERATION static Vec load(const T* from) {
  return *reinterpret_cast<const Extended<T, lanes>::unaligned*>(from);
}
friend ACTIVA_OPERATION void store(T* to, Vec a) {
  *reinterpret_cast<Extended<T, lanes>::unaligned*>(to) = a.raw;
}
template <class = void>
ACTIVA_OPERATION static Vec load(const T* from, std::size_t count) {
  return load_widened<Bits>(from, count);
}
template <class = void>
ACTIVA_OPERATION static Mask load_flags(const void* from, std::size_t count = lanes) {
  return {from_words(load_widened<std::uint8_t>(from, count).words() != 0)};
}
template <class = void>
ACTIVA_OPERATION static Vec load_16bit(const void* from, std::size_t count = lanes) {
  return shift_left(load_widened<std::uint16_t>(from, count), 16);
}
template <class = void>
friend ACTIVA_OPERATION void store_16bit(void* to, Vec a) {
  const auto upper =
      __builtin_convertvector(a.words() >> 16, typename Extended<std::uint16_t, lanes>::type);
  std::memcpy(to, &upper, sizeof upper);
}

// Arithmetic.

friend ACTIVA_OPERATION Vec opaque(Vec a) {
#if defined(ACTIVA_VECTOR_REGISTER)
  ACTIVA_VECTOR_BARRIER(a.raw);
  return a;
#else
  std::uint32_t zero = 0;
  ACTIVA_BARRIER("+r", zero);
  return from_words(a.words() | Bits{zero});
#endif
}
friend ACTIVA_OPERATION Vec operator+(Vec a, Vec b) {
  ACTIVA_AS_WRITTEN
  a.raw += b.raw;
  ACTIVA_VECTOR_BARRIER(a.raw);
  return a;
}
friend ACTIVA_OPERATION Vec operator-(Vec a, Vec b) {
  ACTIVA_AS_WRITTEN
  a.raw -= b.raw;
  ACTIVA_VECTOR_BARRIER(a.raw);
  return a;
}
friend ACTIVA_OPERATION Vec operator*(Vec a, Vec b) {
  ACTIVA_AS_WRITTEN
  a.raw *= b.raw;
  ACTIVA_VECTOR_BARRIER(a.raw);
  return a;
}
friend ACTIVA_OPERATION Vec operator/(Vec a, Vec b) {
  ACTIVA_AS_WRITTEN
  if constexpr (sizeof(T) == 4) {  // NOLINT(bugprone-branch-clone): alike on some targets
    ACTIVA_DIVIDE("s", a.raw, b.raw);
  } else {
    ACTIVA_DIVIDE("d", a.raw, b.raw);
  }
  return a;
}
friend ACTIVA_OPERATION Vec operator-(Vec a) { return -a.raw; }
template <class = void>
friend ACTIVA_OPERATION Vec fma(Vec a, Vec b, Vec c) {
  return a * b + c;
}
template <class = void>
friend ACTIVA_OPERATION Vec fnma(Vec a, Vec b, Vec c) {
  return has_fma ? fma(-a, b, c) : c - a * b;
}

// Comparisons, where a Mask is a VectorMask.

template <class = void>
friend ACTIVA_OPERATION Mask operator<(Vec a, Vec b) {
  return {reinterpret_cast<Register>(a.raw < b.raw)};
}
template <class = void>
friend ACTIVA_OPERATION Mask operator<=(Vec a, Vec b) {
  return {reinterpret_cast<Register>(a.raw <= b.raw)};
}
template <class = void>
friend ACTIVA_OPERATION Mask operator==(Vec a, Vec b) {
  return {reinterpret_cast<Register>(a.raw == b.raw)};
}
friend ACTIVA_OPERATION Mask operator!=(Vec a, Vec b) { return !(a == b); }
template <class = void>
friend ACTIVA_OPERATION Mask is_nan(Vec a) {
  return {reinterpret_cast<Register>(a.raw != a.raw)};  // NOLINT(misc-redundant-expression)
}
template <class = void>
friend ACTIVA_OPERATION Vec select(Mask where, Vec a, Vec b) {
  return from_words((a.words() & where.lanes.words()) | (b.words() & ~where.lanes.words()));
}

// The lanes as unsigned integers.

[[nodiscard]] ACTIVA_OPERATION Words words() const { return reinterpret_cast<Words>(raw); }
template <class Integers>
ACTIVA_OPERATION static Vec from_words(Integers integers) {
  return reinterpret_cast<Register>(integers);
}
template <class = void>
friend ACTIVA_OPERATION Vec operator&(Vec a, Vec b) {
  return from_words(a.words() & b.words());
}
template <class = void>
friend ACTIVA_OPERATION Vec operator|(Vec a, Vec b) {
  return from_words(a.words() | b.words());
}
friend ACTIVA_OPERATION Vec operator~(Vec a) { return from_words(~a.words()); }
friend ACTIVA_OPERATION Vec add_bits(Vec a, Vec b) { return from_words(a.words() + b.words()); }
friend ACTIVA_OPERATION Vec shift_left(Vec a, int n) { return from_words(a.words() << n); }
friend ACTIVA_OPERATION Vec shift_right(Vec a, int n) { return from_words(a.words() >> n); }

// Moving lanes.

template <class = void>
friend ACTIVA_OPERATION Vec evens(Vec a, Vec b) {
  return every_other<0>(a, b, std::make_index_sequence<lanes>());
}
template <class = void>
friend ACTIVA_OPERATION Vec odds(Vec a, Vec b) {
  return every_other<1>(a, b, std::make_index_sequence<lanes>());
}
template <std::size_t Distance>
friend ACTIVA_OPERATION Vec swap_lanes(Vec a, LaneDistance<Distance> /*distance*/) {
  return swapped<Distance>(a, std::make_index_sequence<lanes>());
}
template <class = void>
friend ACTIVA_OPERATION Vec permute(Vec a, Vec index) {
  const Words from = index.words() % lanes;
  return by_lane([&](std::size_t lane) { return a.raw[from[lane]]; });
}

// Lane i is value(i). This is for 128 bits, where compilers see through it.
template <class Value>
ACTIVA_HOST_INLINE static Vec by_lane(const Value& value) {
  if constexpr (lanes == 4) {
    return Register{value(0), value(1), value(2), value(3)};
  } else {
    return Register{value(0), value(1)};
  }
}

private:
ACTIVA_OPERATION static Vec rounded(Register value) {
  ACTIVA_VECTOR_BARRIER(value);
  return value;
}

template <std::size_t... Lane>
ACTIVA_OPERATION Vec(T value, std::index_sequence<Lane...> /*lanes*/)
    : raw{(static_cast<void>(Lane), value)...} {}

template <std::size_t First, std::size_t... Lane>
ACTIVA_OPERATION static Vec every_other(Vec a, Vec b, std::index_sequence<Lane...> /*lanes*/) {
  return __builtin_shufflevector(a.raw, b.raw, (First + 2 * Lane)...);
}

template <std::size_t Distance, std::size_t... Lane>
ACTIVA_OPERATION static Vec swapped(Vec a, std::index_sequence<Lane...> /*lanes*/) {
  return __builtin_shufflevector(a.raw, a.raw, (Lane ^ Distance)...);
}

// An unsigned integer for each of the first `count` lanes, in any byte order. Part of a vector is
// gathered in registers, since loading one that was written to the stack in pieces would stall.
template <class Stored>
ACTIVA_OPERATION static Vec load_widened(const void* from, std::size_t count) {
  if (count == lanes) {
    typename Extended<Stored, lanes>::type stored;
    std::memcpy(&stored, from, sizeof stored);
    return from_words(__builtin_convertvector(stored, Words));
  }
  return by_lane([&](std::size_t lane) {
    Stored stored = 0;
    if (lane + 1 < lanes && lane < count)
      std::memcpy(&stored, static_cast<const Stored*>(from) + lane, sizeof stored);
    return __builtin_bit_cast(T, Bits{stored});
  });
}

public:
#undef ACTIVA_OPERATION
