models:
  - name: fit_folds
    description: Fits every fold that is not kept already.
