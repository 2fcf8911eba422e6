{{ config(materialized='view') }}

select * from {{ fitted('contributions') }}
