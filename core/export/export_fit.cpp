#include "core/export/export_fit.h"

#include "core/base/io/files.h"
#include "core/export/map_shrinking.h"

namespace daub {

namespace {

/// Guesses the highest whole density that fits, from what the densities tried so far have cost.
class DensitySearch {
public:
    /// `fullness` is the paint's memory as a share of the room that it has.
    void add(double density, double fullness, bool fits)
    {
        if (!m_tries.empty()) {
            // Sharp paint grows with the square of the density. Soft paint, gutters and tiny images grow more slowly.
            const Try& last = m_tries.back();
            m_power = std::clamp(std::log(fullness / last.fullness) / std::log(density / last.density), 0.5, 2.0);
        }
        m_tries.push_back({density, fullness});
        (fits ? m_highestFit : m_lowestMiss) = density;
    }

    /// The next density to try. None when another try would gain too little for its time.
    std::optional<double> next() const
    {
        constexpr std::size_t enoughTries = 5;
        const Try& last = m_tries.back();
        const double guess = std::floor(std::clamp(last.density * std::pow(0.96 / last.fullness, 1 / m_power),
                                                   last.density / 8, std::max(m_lowestMiss * 0.92, last.density / 8)));
        if (m_highestFit > 0)
            return guess > m_highestFit * 1.1 && m_tries.size() < enoughTries ? std::optional(guess) : std::nullopt;
        if (m_lowestMiss <= PaintSettings::minDensity)
            return {};
        return std::max(guess, PaintSettings::minDensity);
    }

private:
    struct Try {
        double density;
        double fullness;
    };

    std::vector<Try> m_tries;
    double m_power = 2;
    double m_highestFit = 0;
    double m_lowestMiss = 0;
};

double fullnessOf(const ExportPlan& plan, qint64 limitBytes)
{
    // Paint that cannot even be held has no known cost.
    constexpr double farTooFull = 16;
    if (plan.needsLowerDensity)
        return farTooFull;
    return double(plan.added.textureBytes - plan.fixedTextureBytes + 1) /
           double(limitBytes - plan.fixedTextureBytes + 1);
}

/// The plan with the most detail that fits in `limitBytes`, or else the refused plan with the least.
ExportPlan fittedPlan(const Level& level, Paint paint, ExportOptions options, qint64 limitBytes, DerivedPaint& derived,
                      Progress progress)
{
    const double fullDensity = options.texelsPerMetre.value_or(paint.settings.texelsPerMetre);
    options.fitBytes = limitBytes;
    shrinkLayerMaps(paint, options.mapSideLimit());
    std::optional<int> mapSide;
    std::optional<ExportPlan> best;
    DensitySearch search;
    do {
        ExportPlan plan = planAtOneDensity(level, paint, options, derived, progress.takeShare(0.5));
        const double density = plan.paint->settings.texelsPerMetre;
        const bool fits = plan.refusal.isEmpty();
        if (!fits && !best && plan.fixedTextureBytes > limitBytes / 4 * 3) {
            if (const std::optional<int> side = halveLargestImages(paint, options.decalsAsMeshes)) {
                mapSide = side;
                continue;
            }
        }
        const bool hasRoom = plan.fixedTextureBytes < limitBytes;
        search.add(density, hasRoom ? fullnessOf(plan, limitBytes) : 1e9, fits);
        options.texelsPerMetre = fits && density == fullDensity ? std::nullopt : search.next();
        if (!fits && !best && !options.texelsPerMetre)
            return plan;
        if (fits)
            best = std::move(plan);
    } while (!best || options.texelsPerMetre);

    if (mapSide)
        best->fitNotes << Tr::tr("To fit the paint in %1, the maps of layers and decals are shrunk to %2 pixels.")
                              .arg(formatBytes(limitBytes))
                              .arg(*mapSide);
    if (const double density = best->paint->settings.texelsPerMetre; density < fullDensity) {
        best->fitNotes << Tr::tr("To fit the paint in %1, the density is lowered from %L2 to %L3 texels/m.")
                              .arg(formatBytes(limitBytes))
                              .arg(fullDensity)
                              .arg(density);
        if (options.mode == ExportMode::Bake)
            best->fitNotes << Tr::tr("Paint that is kept as layers and masks (INCLUDE) would keep the detail of its "
                                     "textures.");
    }
    return std::move(*best);
}

} // namespace

std::optional<qint64> fitLimitOf(const Level& level, const ExportOptions& options)
{
    if (!options.fitBytes && !options.fitsByItself())
        return {};
    // A level whose own textures take most of the memory still gets a quarter of it for paint.
    const qint64 whole = options.usualTextureBytes();
    const qint64 own =
        unpaintedCost(level).textureBytes / (options.mode == ExportMode::Bake && options.compressesTextures() ? 4 : 1);
    const qint64 usual = std::max(whole - own, whole / 4);
    return std::min(options.fitBytes.value_or(usual), options.budgetBytes);
}

ExportPlan planExport(const Level& level, const Paint& paint, const ExportOptions& options, const Progress& progress,
                      const std::optional<DerivedPaint>& known)
{
    DerivedPaint derived = known ? *known : DerivedPaint(level);
    const std::optional<qint64> limit = fitLimitOf(level, options);
    if (!limit)
        return planAtOneDensity(level, paint, options, derived, progress);
    ExportPlan plan = fittedPlan(level, paint, options, *limit, derived, progress);
    if (plan.refusal.isEmpty() || options.fitBytes || *limit == options.budgetBytes)
        return plan;
    // Nobody asked for this limit, so a level with too many faces to meet it gets twice the least that it needs.
    return fittedPlan(level, paint, options, std::min(2 * plan.added.textureBytes, options.budgetBytes), derived,
                      progress.part(1, 1));
}

} // namespace daub
