// The outputs and the gradient of plain ReLU networks, for dense.py.
//
// A block of rows passes through all the layers while it is in the first-level cache, with the
// rows along the vector lanes. The weights lie as torch flattens them: for each layer, its matrix
// of outputs by inputs, and then its bias.

#include <algorithm>
#include <cstdint>
#include <vector>

using Index = std::int64_t;

// As many sums as the registers can hold for four units at a time.
#if defined(__AVX512F__)
constexpr int LANES = 16, VECTORS = 4;
#elif defined(__AVX__)
constexpr int LANES = 8, VECTORS = 2;
#else
constexpr int LANES = 4, VECTORS = 2;
#endif
constexpr Index ROWS = LANES * VECTORS;

typedef float Vector __attribute__((vector_size(4 * LANES), may_alias));

// One unit's values on a block of rows.
struct Unit {
    Vector rows[VECTORS];
};

// out[n] = bias[n] + the sum over i of weight[n * across + i * along] * in[i], for N units.
template <int N>
static inline void combine(const float* weight, Index across, Index along, const float* bias,
                           const Unit* in, Index count, bool relu, Unit* out) {
    Vector sum[N][VECTORS];
    for (int n = 0; n < N; n++)
        for (int v = 0; v < VECTORS; v++) sum[n][v] = Vector{} + (bias ? bias[n] : 0.0f);
    for (Index i = 0; i < count; i++)
        for (int n = 0; n < N; n++)
            for (int v = 0; v < VECTORS; v++)
                sum[n][v] += weight[n * across + i * along] * in[i].rows[v];
    for (int n = 0; n < N; n++)
        for (int v = 0; v < VECTORS; v++)
            out[n].rows[v] = relu ? (sum[n][v] < 0 ? Vector{} : sum[n][v]) : sum[n][v];
}

static inline void layer(const float* weight, Index across, Index along, const float* bias,
                         const Unit* in, Index count, bool relu, Unit* out, Index units) {
    Index n = 0;
    for (; n + 4 <= units; n += 4)
        combine<4>(weight + n * across, across, along, bias ? bias + n : bias, in, count, relu, out + n);
    for (; n < units; n++)
        combine<1>(weight + n * across, across, along, bias ? bias + n : bias, in, count, relu, out + n);
}

// Rows of a matrix as units, with zeros past the last row.
static inline void load(const float* matrix, Index rows, Index width, Unit* units) {
    if (rows < ROWS) std::fill(units, units + width, Unit{});
    for (Index r = 0; r < rows; r++)
        for (Index i = 0; i < width; i++) ((float*)(units + i))[r] = matrix[r * width + i];
}

struct Network {
    const Index* widths;
    Index layers;
    // Where each layer's weights begin, and where its inputs begin among `units`.
    std::vector<Index> weights_at{0}, units_at{0};
    std::vector<Unit> units;

    Network(const Index* widths, Index layers) : widths(widths), layers(layers) {
        for (Index l = 0; l < layers; l++) {
            weights_at.push_back(weights_at[l] + (widths[l] + 1) * widths[l + 1]);
            units_at.push_back(units_at[l] + widths[l]);
        }
        units.resize(units_at[layers] + widths[layers]);
    }

    // On the inputs that were last loaded into `units`.
    void forward(const float* x) {
        for (Index l = 0; l < layers; l++) {
            const float* weight = x + weights_at[l];
            layer(weight, widths[l], 1, weight + widths[l] * widths[l + 1], &units[units_at[l]],
                  widths[l], l + 1 < layers, &units[units_at[l + 1]], widths[l + 1]);
        }
    }
};

// `x` has a row for each run. The runs' inputs lie `stride` numbers apart, which may be 0.
extern "C" void outputs(const Index* widths, Index layers, Index runs, Index rows, Index stride,
                        const float* x, const float* inputs, float* result) {
    Network net(widths, layers);
    const Index size = net.weights_at[layers], width = widths[layers];
    for (Index first = 0; first < rows; first += ROWS)
        for (Index run = 0; run < runs; run++) {
            const Index count = std::min(ROWS, rows - first);
            if (stride || !run)
                load(inputs + run * stride + first * widths[0], count, widths[0], net.units.data());
            net.forward(x + run * size);
            const float* last = (float*)&net.units[net.units_at[layers]];
            float* out = result + (run * rows + first) * width;
            if (width == 1) std::copy(last, last + count, out);
            else
                for (Index r = 0; r < count; r++)
                    for (Index n = 0; n < width; n++) out[r * width + n] = last[n * ROWS + r];
        }
}

// The gradient by `x` of the sum of `slopes` times the outputs.
extern "C" void gradient(const Index* widths, Index layers, Index runs, Index rows, Index stride,
                         const float* x, const float* inputs, const float* slopes, float* result) {
    Network net(widths, layers);
    const Index size = net.weights_at[layers], width = widths[layers];
    std::vector<Unit> by_unit(net.units.size());
    // A sum for each lane, so that the lanes are added up only once.
    struct Sum { Vector lanes; };
    std::vector<Sum> sums(size);
    for (Index run = 0; run < runs; run++) {
        std::fill(sums.begin(), sums.end(), Sum{});
        for (Index first = 0; first < rows; first += ROWS) {
            const Index count = std::min(ROWS, rows - first);
            load(inputs + run * stride + first * widths[0], count, widths[0], net.units.data());
            net.forward(x + run * size);
            load(slopes + (run * rows + first) * width, count, width, &by_unit[net.units_at[layers]]);
            for (Index l = layers - 1; l >= 0; l--) {
                const Index inputs_of = widths[l], units = widths[l + 1];
                const Unit *in = &net.units[net.units_at[l]], *above = &by_unit[net.units_at[l + 1]];
                Sum *weight = &sums[net.weights_at[l]], *bias = weight + inputs_of * units;
                for (Index n = 0; n < units; n++) {
                    const Unit slope = above[n];
                    for (int v = 0; v < VECTORS; v++) bias[n].lanes += slope.rows[v];
                    for (Index i = 0; i < inputs_of; i++) {
                        Vector sum = weight[n * inputs_of + i].lanes;
                        for (int v = 0; v < VECTORS; v++) sum += slope.rows[v] * in[i].rows[v];
                        weight[n * inputs_of + i].lanes = sum;
                    }
                }
                if (l == 0) break;
                Unit* below = &by_unit[net.units_at[l]];
                layer(x + run * size + net.weights_at[l], 1, inputs_of, nullptr, above, units, false,
                      below, inputs_of);
                for (Index i = 0; i < inputs_of; i++)
                    for (int v = 0; v < VECTORS; v++)
                        below[i].rows[v] = in[i].rows[v] <= 0 ? Vector{} : below[i].rows[v];
            }
        }
        for (Index k = 0; k < size; k++) {
            float total = 0;
            for (int lane = 0; lane < LANES; lane++) total += sums[k].lanes[lane];
            result[run * size + k] = total;
        }
    }
}
