models:
  - name: fit_folds
    description: >-
      One row per study, learner and fit date. Running it makes the fits that are not kept yet.
    config: {meta: {fits_models: true}}
