#include "engine/ng/shapes.h"
#include "search/ng/solver/forms/form.h"

template struct vierer::ng::CompiledFor<vierer::ng::OneWordRectangle>;
