// The top of every probed copy: what the probes call. It is compiled for each replay, under the
// learner's own flags, so it uses only the lightest headers and takes nothing from the heap.
// It must stay under 16,000 bytes, the longest string that MSVC takes.
//
// It writes notes into standard output, among whatever the program prints, and sends that to the
// recording's file. recording.cpp reads them. A note is two marker bytes, a letter and a line:
//   s, t, c, r STATEMENT DEPTH   a step begins: a statement, a loop's next turn, a call, a return
//   g STATEMENT DEPTH COUNT      so many steps went unrecorded
//   v SLOT VARIABLE VALUE        a variable is new, or has changed
//   x SLOT                       the variables from this slot up are gone
//   w INDEX VALUE                a node of a tree: its address, its value and its two children
//   n COUNT                      steps so far, while they go unrecorded
//   z                            the run was ended at the limit
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <type_traits>
#include <utility>

namespace bfs_probe {

// The probed copy defines these.
extern const char* const file;
extern long long runs[];  // of each statement

// The first line of the file, as tutor::Limits.
inline long long repeats, side, length, last_step, tail_from;

inline char note[1 << 17];
inline std::size_t used;
inline int nesting;

inline void put(char c) {
    if (used < sizeof note) note[used++] = c;
}
inline void put_digits(unsigned long long number) {
    if (number >= 10) put_digits(number / 10);
    put(static_cast<char>('0' + number % 10));
}
inline void put(char letter, long long number) {
    put(letter);
    if (number < 0) put('-');
    put_digits(number < 0 ? 0 - static_cast<unsigned long long>(number) : number);
}
inline void put_text(char letter, const char* text, std::size_t size) {
    put(letter);
    for (std::size_t i = 0; i < size && i < 1000; ++i)
        put(static_cast<unsigned char>(text[i]) < ' ' ? '?' : text[i]);
    put('\t');
}
inline void begin_note(char letter, long long number) {
    used = 0;
    put('\x1e');
    put('\x1f');
    put(letter, number);
}
inline void send_note() {
    std::fwrite(note, 1, used, stdout);
    std::fputc('\n', stdout);
}

// Whether these bytes are what the guards fill new memory with.
inline bool is_filler(const void* address, std::size_t size) {
    const auto* bytes = static_cast<const unsigned char*>(address);
    return size >= 4 && (bytes[0] == 0xFE || bytes[0] == 0xAA || bytes[0] == 0xBE) &&
           std::memcmp(bytes, bytes + 1, size - 1) == 0;
}

// Opens a container, and says how many of its items to show. A big array is mostly unused.
inline long long open_items(char letter, long long size, bool holds_containers) {
    put(letter, size);
    const long long most = ++nesting == 1 && !holds_containers ? length : side;
    return used > sizeof note / 2 ? 0 : size <= 32 || size <= most ? size : most;
}
inline void close_items() {
    --nesting;
    put(']');
}

template <template <class> class Trait, class T, class = void>
inline constexpr bool has = false;
template <template <class> class Trait, class T>
inline constexpr bool has<Trait, T, std::void_t<Trait<T>>> = true;

// clang-format off
template <class T> using Fields = decltype(std::declval<const T&>().bfs_probe_fields());
template <class T> using Text = std::enable_if_t<std::is_same_v<typename T::traits_type::char_type, char>, typename T::const_iterator>;
template <class T> using Items = decltype(std::declval<const T&>().begin(), std::declval<const T&>().size(), sizeof(typename T::value_type));
template <class T> using Keys = typename T::key_type;
template <class T> using Mapped = typename T::mapped_type;
template <class T> using Adapted = typename T::container_type;
template <class T> using Top = decltype(std::declval<const T&>().top());
template <class T> using Order = typename T::value_compare;
template <class T> using Parts = decltype(std::tuple_size<T>::value);
template <class T> using Bits = decltype(std::declval<const T&>().to_ullong());
template <class T> using Tree = decltype(+std::declval<T>()->val, std::declval<T>()->left, std::declval<T>()->right, &*T{});
template <class T> using Optional = decltype(*std::declval<const T&>(), std::declval<const T&>().has_value());
// clang-format on

template <class T>
inline constexpr bool is_container = std::is_array_v<T> || (has<Items, T> && !has<Parts, T>);

template <class T>
void show(const T& value);

using Show = void (*)(const void*);
template <class T>
void show_at(const void* address) {
    show(*static_cast<const T*>(address));
}
inline void meet(const void* address, Show type);

template <class Item, class Range>
void show_items(char letter, const Range& range, std::size_t size) {
    long long left = open_items(letter, static_cast<long long>(size), is_container<Item>);
    for (const Item& item : range) {
        if (left-- == 0) break;
        show(item);
    }
    close_items();
}

template <class T, std::size_t... index>
void show_parts(const T& value, std::index_sequence<index...>) {
    using std::get;
    put('T', sizeof...(index));
    (show(get<index>(value)), ...);
    put(']');
}

template <class T>
void show(const T& value) {
    meet(&value, show_at<T>);
    if constexpr (std::is_same_v<T, bool>) {
        const unsigned char byte = reinterpret_cast<const unsigned char&>(value);
        put(byte > 1 ? '?' : 'b', byte);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        const char letter = std::is_same_v<T, char> ? 'c' : std::is_unsigned_v<T> ? 'u' : 'i';
        put(is_filler(&value, sizeof value) ? '?' : letter, static_cast<long long>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        char text[32];
        put('f', 0);
        put_text(':', text, std::snprintf(text, sizeof text, "%.17g", static_cast<double>(value)));
    } else if constexpr (std::is_array_v<T>) {
        show_items<std::remove_extent_t<T>>('L', value, std::extent_v<T>);
    } else if constexpr (std::is_pointer_v<T> && has<Tree, T>) {
        put('P', static_cast<long long>(reinterpret_cast<std::size_t>(value)));
    } else if constexpr (has<Fields, T>) {
        put('R', 0);
        value.bfs_probe_fields();
        put(']');
    } else if constexpr (has<Text, T>) {
        put('"', static_cast<long long>(value.size()));
        put_text(':', value.data(), value.size());
    } else if constexpr (has<Adapted, T>) {
        struct Opened : T {
            static const Adapted<T>& items(const T& adaptor) { return adaptor.*&Opened::c; }
        };
        const char letter = has<Order, T> ? 'H' : has<Top, T> ? 'K' : 'Q';
        show_items<typename T::value_type>(letter, Opened::items(value), value.size());
    } else if constexpr (has<Items, T>) {
        const char letter = has<Mapped, T> ? 'M' : has<Keys, T> ? 'S' : 'L';
        show_items<typename T::value_type>(letter, value, value.size());
    } else if constexpr (has<Parts, T>) {
        show_parts(value, std::make_index_sequence<std::tuple_size<T>::value>());
    } else if constexpr (has<Bits, T>) {
        const long long shown = open_items('L', static_cast<long long>(value.size()), false);
        for (long long i = 0; i < shown; ++i) put('b', value[i]);
        close_items();
    } else if constexpr (has<Optional, T>) {
        value.has_value() ? show(*value) : put('?', 0);
    } else {
        put('_', 0);
    }
}

template <class T>
void field(const char* name, const T& value) {
    put_text('.', name, std::strlen(name));
    show(value);
}

// The first binary tree that a function is given. It is read only then, since a pointer may dangle.
inline bool has_tree;
template <class T>
void show_tree(const T& root) {
    if constexpr (std::is_pointer_v<T> && has<Tree, T>) {
        static std::remove_const_t<T> nodes[600];
        int count = 0;
        if (root && !std::exchange(has_tree, true)) nodes[count++] = root;
        for (int i = 0; i < count; ++i) {
            begin_note('w', i);
            put('T', 4);
            show(nodes[i]), show(nodes[i]->val), show(nodes[i]->left), show(nodes[i]->right);
            send_note();
            if (nodes[i]->left && count < 600) nodes[count++] = nodes[i]->left;
            if (nodes[i]->right && count < 600) nodes[count++] = nodes[i]->right;
        }
    }
}

inline bool recording = true;
inline bool returning;  // What is being returned may have been moved from, so it is not read again.
inline long long steps, skipped, recorded;
inline int statement = -1, depth;

// One variable, for as long as it lives.
class Watch {
public:
    enum Kind {
        owned,      // read after every step
        fixed,      // read once
        reference,  // may dangle, so it is read only when met inside an owned variable
        given,      // a parameter that is a reference
        member,     // owned by the first function, and left alone by those that it calls
        heap,       // owned until something is deleted
    };

    template <class T>
    Watch(int variable, Kind kind, const T& value, bool is_reference = false)
        : variable_(variable),
          kind_(kind),
          address_(&value),
          show_(show_at<T>),
          may_dangle_(is_reference) {
        for (int i = 0; is_reference && i < count && i < outermost; ++i) {
            if (outer[i]->is(address_, show_) && outer[i]->kind_ == owned) alias_ = outer[i];
        }
        if (alias_ != nullptr) kind_ = fixed;
        if (kind_ == member && depth == 1) kind_ = owned;
        // What the first function is given outlives it.
        if (kind_ == given) kind_ = depth == 1 ? owned : reference;
        begin();
    }

    // An array by its first item and its sizes, which for `int a[n]` no template can deduce.
    template <class T>
    Watch(int variable, Kind kind, const T* first, std::size_t a, std::size_t b, std::size_t c)
        : variable_(variable),
          kind_(kind),
          address_(first),
          show_(show_at<T>),
          sizes_{a, b, c},
          item_bytes_(sizeof(T)) {
        begin();
    }

    ~Watch() {
        if (recording && !returning && depth_ > 0) update_all();
        top = below_;
        count = slot_;
        references -= kind_ == reference;
        if (slot_ < fewest) fewest = slot_;
    }

    static void update_all() {
        report_ended();
        each([](Watch& watch) {
            if (watch.kind_ == owned || watch.kind_ == heap || watch.hash_ == 0) watch.update();
        });
        each([](Watch& watch) {
            if (watch.met_ || watch.was_met_) watch.update();
            watch.was_met_ = watch.met_;
            watch.met_ = false;
        });
    }

    static void forget_heap() {
        each([](Watch& watch) { watch.kind_ = watch.kind_ == heap ? fixed : watch.kind_; });
    }

    static void mark_met(const void* address, Show type) {
        if (references == 0 || !reading_owned) return;
        each([=](Watch& watch) {
            if (watch.kind_ == reference && watch.is(address, type)) watch.met_ = true;
        });
    }

private:
    // Deep in a recursion, the calls between the outermost and the present one are left alone.
    template <class Action>
    static void each(Action action) {
        for (int i = 0; i < count && i < outermost; ++i) action(*outer[i]);
        for (Watch* w = top; w && w->slot_ >= outermost && w->depth_ == depth; w = w->below_) {
            action(*w);
        }
    }

    static void report_ended() {
        if (fewest == no_slot) return;
        begin_note('x', fewest);
        send_note();
        fewest = no_slot;
    }

    bool is(const void* address, Show type) const { return address_ == address && show_ == type; }

    void begin() {
        top = this;
        if (count++ < outermost) outer[slot_] = this;
        references += kind_ == reference;
        if (recording && depth > 0) {
            report_ended();
            update();
        }
    }

    void show_array(const char* first, int level) const {
        const bool is_last = level == 2 || sizes_[level + 1] == 0;
        std::size_t stride = item_bytes_;
        for (int i = level + 1; i < 3 && sizes_[i] != 0; ++i) stride *= sizes_[i];
        const long long shown = open_items('L', static_cast<long long>(sizes_[level]), !is_last);
        for (long long i = 0; i < shown; ++i, first += stride) {
            is_last ? show_(first) : show_array(first, level + 1);
        }
        close_items();
    }

    void update() {
        if (kind_ == member) return;
        begin_note('v', slot_);
        put(' ', variable_);
        reading_owned = kind_ == owned;
        if (alias_ != nullptr) {
            put('&', alias_->variable_);
        } else if (may_dangle_ && kind_ != owned && (!recording || was_met_) && !met_) {
            put('_', 0);  // It began in a gap, or its container has let it go.
        } else {
            item_bytes_ == 0 ? show_(address_) : show_array(static_cast<const char*>(address_), 0);
        }
        unsigned long long hash = 1;
        for (std::size_t i = 0; i < used; ++i) hash = (hash ^ note[i]) * 0x100000001B3;
        if (hash != hash_) send_note();
        hash_ = hash;
    }

    static constexpr int outermost = 64, no_slot = 1 << 30;
    static inline Watch *top, *outer[outermost];
    static inline int count, references, fewest = no_slot;
    static inline bool reading_owned;

    int variable_;
    Kind kind_;
    const void* address_;
    Show show_;
    bool may_dangle_ = false;
    std::size_t sizes_[3] = {};
    std::size_t item_bytes_ = 0;
    const Watch* alias_ = nullptr;
    Watch* below_ = top;
    int slot_ = count;
    int depth_ = depth;
    bool met_ = false, was_met_ = false;
    unsigned long long hash_ = 0;
};

inline void meet(const void* address, Show type) {
    Watch::mark_met(address, type);
}

inline void open_file() {
    std::FILE* limits = std::fopen(file, "rb");
    if (limits == nullptr || std::fscanf(limits, "%lld %lld %lld %lld %lld", &repeats, &side,
                                         &length, &last_step, &tail_from) != 5) {
        std::abort();
    }
    std::fclose(limits);
    if (std::freopen(file, "ab", stdout) == nullptr) std::abort();
}

// Recording pauses at a statement that has run too often, and goes on at one that has never run.
inline void step(char letter, int next) {
    // The runner may have sent the output elsewhere since a global's initialiser was run.
    if (steps++ == 0 || (letter == 'c' && depth == 1)) open_file();
    if (recording && steps > 1) Watch::update_all();
    const long long times = ++runs[next];
    const bool wanted =
        steps >= tail_from || (recorded < 20'000 && times <= (recording ? repeats : 1));
    if (wanted && !recording) {
        begin_note('g', statement);
        put(' ', depth);
        put(' ', skipped);
        send_note();
        Watch::update_all();
        skipped = 0;
    }
    recording = wanted;
    returning = false;
    statement = next;

    ++(recording ? recorded : skipped);
    if (!recording && skipped % 128 != 1) return;
    // A run that prints without end must not fill the disk.
    const bool at_limit = steps > last_step || std::ftell(stdout) > 30'000'000;
    begin_note(at_limit ? 'z' : recording ? letter : 'n', recording ? next : steps);
    put(' ', depth);
    send_note();
    std::fflush(stdout);
    if (at_limit) std::_Exit(0);
}

inline void at(int next) {
    step('s', next);
}
inline void turn(int loop) {
    step('t', loop);
}
inline void at_return(int next) {
    step('s', next);
    returning = true;
}

// One call of a function.
class Call {
public:
    explicit Call(int body) {
        ++depth;
        step('c', body);
    }
    ~Call() {
        --depth;
        if (depth > 0 && std::uncaught_exceptions() == 0) step('r', caller_);
        returning = was_returning_ || depth == 0;
    }

private:
    int caller_ = statement;
    bool was_returning_ = returning;
};

}  // namespace bfs_probe
